/** The arrow keys move the focus among an element's buttons, as they are laid out. */
export function arrowKeys(group: HTMLElement) {
  function onkeydown(press: KeyboardEvent) {
    const buttons = [...group.querySelectorAll("button")];
    const place = buttons.indexOf(press.target as HTMLButtonElement);
    const top = (button: Element) => button.getBoundingClientRect().top;
    const across = buttons.filter((button) => top(button) === top(buttons[0])).length;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
    const by = { ...steps, Home: -place, End: buttons.length }[press.key];
    if (place < 0 || by === undefined || press.altKey) return;
    press.preventDefault();
    buttons[Math.min(Math.max(place + by, 0), buttons.length - 1)].focus();
  }
  group.addEventListener("keydown", onkeydown);
  return () => group.removeEventListener("keydown", onkeydown);
}
