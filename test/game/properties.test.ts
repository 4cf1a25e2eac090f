import { testRandomMaps } from "./play.js";

testRandomMaps(1, 1);
