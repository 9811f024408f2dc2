// Runs a test program that was built for wasm32-unknown-unknown. That target has no output, so a
// failure shows only as a trap, whose stack names the test.
import { readFileSync } from "node:fs";

Error.stackTraceLimit = 40;
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
