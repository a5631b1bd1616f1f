const labelOf = (control: Element): string | null => control.ariaLabel ?? control.textContent;

/** A move replaces the message that was pressed, which would send the keyboard's focus back to the top of the page. */
export class FocusKeeper {
  /** The label of the control that lost the focus, until one like it turns up or the person moves on. */
  private sought: string | null = null;
  private standIn: Element | null = null;

  constructor(private readonly log: HTMLElement) {
    log.tabIndex = -1;
  }

  around(redraw: () => void): void {
    const focused = document.activeElement;
    if (focused !== this.standIn) this.sought = null;
    const hadFocus = focused !== null && this.log.contains(focused);
    redraw();
    if (hadFocus && !focused.isConnected) this.sought ??= labelOf(focused);
    if (this.sought === null) return;

    const rows = [...this.log.querySelectorAll("article")].map((message) => [
      ...message.querySelectorAll<HTMLElement>("[data-custom-id]:enabled, .menu-toggle:enabled"),
    ]);
    const newest = rows.findLast(({ length }) => length > 0) ?? [];
    const next = newest.find((control) => labelOf(control) === this.sought) ?? newest[0] ?? this.log;
    next.focus({ preventScroll: true });
    this.standIn = next;
  }
}
