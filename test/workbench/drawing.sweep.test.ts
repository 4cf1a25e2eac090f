import { testStylesOn } from "./true-drawings.js";

testStylesOn("wide");
testStylesOn("tall");
