// The fields that a reload keeps: those with a `data-kept` attribute.
import { all, choose, chosenIn } from "../../shared/dom.js";
import type { Visit } from "./visit.js";

const keptFields = (): HTMLInputElement[] => all("[data-kept]") as HTMLInputElement[];
const propertyOf = ({ type }: HTMLInputElement): "checked" | "value" =>
  type === "checkbox" ? "checked" : "value";

export function readFields(): Visit["fields"] {
  return Object.fromEntries(
    keptFields().map((field) => [
      field.id,
      field.type === "fieldset" ? chosenIn(field) : field[propertyOf(field)],
    ]),
  );
}

export function fillFields(values: Visit["fields"]): void {
  for (const field of keptFields().filter(({ id }) => id in values)) {
    if (field.type === "fieldset") choose(field, String(values[field.id]));
    else Object.assign(field, { [propertyOf(field)]: values[field.id] });
  }
}
