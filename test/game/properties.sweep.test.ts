import { testRandomMaps } from "./play.js";

testRandomMaps(2, 40);
