// The buttons that answer a question about a file or a picture.
import { button, element } from "../../shared/dom.js";

export interface ChoiceActions<Choice> {
  take(choice: Choice): void;
  /** The pointer or the focus is on a choice. */
  consider(choice: Choice): void;
}

/** A label may begin with a symbol of the file, whose case matters. */
export const asSentence = (label: string): string =>
  label.replace(/^[a-z](?=[a-z]+ )/, (letter) => letter.toUpperCase());

/** The buttons stay while the choices do, so that one keeps the focus. */
export function showChoices<Choice extends { label: string }>(
  id: string,
  choices: readonly Choice[],
  onShow: Choice | undefined,
  actions: ChoiceActions<Choice>,
): void {
  const list = element(id);
  if (list.dataset.shown !== JSON.stringify(choices)) {
    list.dataset.shown = JSON.stringify(choices);
    list.replaceChildren(
      ...choices.map((choice) => {
        const made = button(() => actions.take(choice), choice.label);
        for (const type of ["mouseenter", "focus"])
          made.addEventListener(type, () => actions.consider(choice));
        return made;
      }),
    );
  }
  list.hidden = choices.length === 0;
  for (const [index, choice] of choices.entries())
    list.children[index].ariaCurrent = String(choice === onShow);
}
