// exifr's smallest build comes without types of its own.
declare module "exifr/dist/mini.esm.mjs" {
  export { orientation } from "exifr";
}
