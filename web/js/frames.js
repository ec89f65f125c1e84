// An animation loop that costs nothing while there is nothing new to draw.

export class FrameLoop {
  #request = 0;
  /** @type {number | null} */ #lastTime = null;

  /** @param {(seconds: number) => boolean} draw given the time since the last frame; returns whether to go on */
  constructor(draw) {
    this.draw = draw;
  }

  wake() {
    if (this.#request) return;
    this.#request = requestAnimationFrame((now) => {
      this.#request = 0;
      const again = this.draw((now - (this.#lastTime ?? now)) / 1000);
      this.#lastTime = again ? now : null;
      if (again) this.wake();
    });
  }

  stop() {
    cancelAnimationFrame(this.#request);
    this.#request = -1;
  }
}
