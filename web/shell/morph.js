import { Idiomorph } from "idiomorph";

const TYPED_INTO = "textarea, input:is(:not([type]), [type=text], [type=number])";
const CARD_PARTS = "[aria-hidden], [data-ship]";

/** Make the children of `element` match `html`, keeping focus and what is being typed. */
export function morph(element, html) {
  Idiomorph.morph(element, html, {
    morphStyle: "innerHTML",
    // This option also freezes the focused element's children, which a button's must not be.
    ignoreActiveValue: document.activeElement?.matches(TYPED_INTO) ?? false,
    callbacks: {
      // Walking unchanged cards is the slowest part of a tap. Form fields must still be visited.
      beforeNodeMorphed: (old, next) => !(old.matches?.(CARD_PARTS) && old.isEqualNode(next)),
      beforeAttributeUpdated: (name, node) => !(name === "open" && node.matches("dialog, details")),
    },
  });
}
