import { testRoundTrips } from "./round-trips.js";

testRoundTrips(1500);
