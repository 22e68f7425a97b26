// The module that the box makes for each language, at /static/catalogue.js.

declare const catalogue: Server.ScriptWords;
export default catalogue;
