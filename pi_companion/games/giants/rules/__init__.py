"""The rules of Land of the Giants."""
