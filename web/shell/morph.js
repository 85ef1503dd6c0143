import { Idiomorph } from "idiomorph";

const TYPED_INTO = "textarea, input:is(:not([type]), [type=text], [type=number])";

/** Make the children of `element` match `html`, keeping focus and what is being typed. */
export function morph(element, html) {
  Idiomorph.morph(element, html, {
    morphStyle: "innerHTML",
    // This option also freezes the focused element's children, which a button's must not be.
    ignoreActiveValue: document.activeElement?.matches(TYPED_INTO) ?? false,
    callbacks: {
      beforeAttributeUpdated: (name, node) => !(name === "open" && node.matches("dialog, details")),
    },
  });
}
