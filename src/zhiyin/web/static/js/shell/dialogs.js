// Any dialog closes by its own button or by a press outside it.

export function startDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // A drag that selects a phone number may end outside, and is not a wish to close.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", (event) => {
      pressedOutside = event.target === dialog;
    });
    dialog.addEventListener("click", (event) => {
      const outside = pressedOutside && event.target === dialog;
      if (outside || event.target.closest("[data-close]")) dialog.close();
    });
  }
}
