"""The rules of A Bug's Life."""
