/** The server's clocks allow for this many milliseconds. */
const LENGTH = 500;

/** The time for which the computer's mark waits after anything else has happened, so that the eye can follow. */
export class ComputerPause {
  private timer: number | undefined;

  constructor(private readonly onEnd: () => void) {}

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  restart() {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.timer = undefined;
      this.onEnd();
    }, LENGTH);
  }
}
