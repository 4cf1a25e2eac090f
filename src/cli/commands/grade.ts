export { addGrade } from "./grade/index.js";
