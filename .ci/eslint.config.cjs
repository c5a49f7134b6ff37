// The recommended rules, for the harnesses that Node runs and the scripts that a browser does.

const recommended = require("@eslint/js").configs.recommended;
const globals = require("globals");

module.exports = [recommended, { files: ["**/*.js"], languageOptions: { globals: globals.browser } }];
