// Node's event loop: timers and ticks, and the moment at which nothing is left to do.

type Callback = (...values: unknown[]) => unknown;

/** Taken now, before a program's own replace them. */
const { setTimeout, clearTimeout, queueMicrotask } = Object.fromEntries(
  (["setTimeout", "clearTimeout", "queueMicrotask"] as const).map((name) => [
    name,
    globalThis[name].bind(globalThis),
  ]),
) as unknown as typeof window;
const turns: (() => void)[] = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => turns.shift()?.();
const ticks: (() => void)[] = [];

/** Once all promises have settled. A timer would wait a millisecond or more. */
function nextTurn(task: () => void): void {
  turns.push(task);
  channel.port2.postMessage(null);
}

function runTicks(): void {
  while (ticks.length > 0) ticks.shift()?.();
}

export function nextTick(callback: Callback, ...values: unknown[]): void {
  if (ticks.push(() => callback(...values)) === 1) queueMicrotask(runTicks);
}

class Timer {
  isHeld = true;
  id?: number;

  ref(): this {
    return Object.assign(this, { isHeld: true });
  }

  unref(): this {
    return Object.assign(this, { isHeld: false });
  }
}

export class Loop {
  private readonly waiting = new Set<Timer>();

  constructor(
    private readonly onError: (error: unknown) => void,
    private readonly onIdle: () => void,
  ) {
    ticks.length = 0;
  }

  readonly clear = (timer?: Timer): void => {
    if (timer && this.waiting.delete(timer)) clearTimeout(timer.id);
  };

  readonly timers = {
    setImmediate: (callback: Callback, ...values: unknown[]) =>
      this.later(() => callback(...values)),
    setTimeout: (callback: Callback, millis = 1, ...values: unknown[]) =>
      this.later(() => callback(...values), millis),
    setInterval: (callback: Callback, millis = 1, ...values: unknown[]) =>
      this.later(() => callback(...values), millis, true),
    clearImmediate: this.clear,
    clearTimeout: this.clear,
    clearInterval: this.clear,
  };

  get isIdle(): boolean {
    return ![...this.waiting].some((timer) => timer.isHeld);
  }

  /** With no time, on the next turn. */
  later(task: () => void, millis?: number, repeats = false, timer = new Timer()): Timer {
    const fire = (): void => {
      if (!this.waiting.delete(timer)) return;
      if (repeats) this.later(task, millis, true, timer);
      this.call(task);
    };
    this.waiting.add(timer);
    if (millis === undefined) nextTurn(fire);
    else timer.id = setTimeout(fire, Math.max(1, millis));
    return timer;
  }

  call(task: () => void): void {
    try {
      task();
      runTicks();
    } catch (error) {
      this.onError(error);
    }
    // A browser tells of a rejected promise in a turn of its own.
    nextTurn(() => nextTurn(() => this.isIdle && this.onIdle()));
  }

  stop(): void {
    this.waiting.forEach(this.clear);
  }
}
