const STEP = 1.25;
const PAN = 60;
const DRAG_THRESHOLD = 4;
const PIXELS_A_POINT = 4 / 3;

/** A window onto a picture that pans and zooms by pointer, wheel, pinch and keyboard. */
export class Canvas {
  /** The user's own `[x, y, scale]`, or null while the picture is fitted to the window. */
  camera = null;
  #pointers = new Map();
  #travelled = 0;

  constructor(frame, onMove) {
    this.frame = frame;
    this.onMove = onMove;
    new ResizeObserver(() => this.#place()).observe(frame);
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("keydown", (event) => this.#key(event));
    frame.addEventListener("focusin", (event) => this.#reveal(event.target));
    frame.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#pointers.set(event.pointerId, event);
      this.#travelled = 0;
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    }
    frame.addEventListener("click", (event) => {
      if (this.#travelled > DRAG_THRESHOLD) event.stopPropagation();
    });
  }

  show(svg) {
    const picture = svg && new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    this.frame.replaceChildren(picture);
    this.#place();
  }

  fit() {
    this.#move(null);
  }

  zoom(steps, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2) {
    const [left, top, scale] = this.#view();
    const factor = Math.min(Math.max(scale * STEP ** steps, 0.02), 8) / scale;
    this.#move([x - (x - left) * factor, y - (y - top) * factor, scale * factor]);
  }

  #pan(across, down) {
    const [left, top, scale] = this.#view();
    this.#move([left + across, top + down, scale]);
  }

  #move(camera) {
    this.camera = camera;
    this.#place();
    this.onMove();
  }

  #view() {
    const picture = this.frame.firstElementChild;
    if (this.camera || !picture) return this.camera ?? [0, 0, 1];
    const width = picture.viewBox.baseVal.width * PIXELS_A_POINT;
    const height = picture.viewBox.baseVal.height * PIXELS_A_POINT;
    const { clientWidth, clientHeight } = this.frame;
    const scale = Math.min(clientWidth / width, clientHeight / height, 1.1);
    return [(clientWidth - width * scale) / 2, (clientHeight - height * scale) / 2, scale];
  }

  #place() {
    const [left, top, scale] = this.#view();
    this.frame.firstElementChild?.style.setProperty("transform", `translate(${left}px, ${top}px) scale(${scale})`);
  }

  #zoomAt(steps, { clientX, clientY }) {
    const { left, top } = this.frame.getBoundingClientRect();
    this.zoom(steps, clientX - left, clientY - top);
  }

  #wheel(event) {
    event.preventDefault();
    this.#zoomAt(Math.min(Math.max(-event.deltaY / 100, -1), 1), event);
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    this.#pointers.set(event.pointerId, event);
    this.#travelled += apart(event, last);
    if (other) {
      this.#zoomAt(Math.log((apart(event, other) + 1) / (apart(last, other) + 1)) / Math.log(STEP), other);
    } else if (this.#travelled > DRAG_THRESHOLD) {
      this.#pan(event.clientX - last.clientX, event.clientY - last.clientY);
    }
  }

  #key(event) {
    const action = {
      ArrowLeft: () => this.#pan(PAN, 0),
      ArrowRight: () => this.#pan(-PAN, 0),
      ArrowUp: () => this.#pan(0, PAN),
      ArrowDown: () => this.#pan(0, -PAN),
      "+": () => this.zoom(1),
      "=": () => this.zoom(1),
      "-": () => this.zoom(-1),
      0: () => this.fit(),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  /** Bring a part that the keyboard has reached into view. */
  #reveal(part) {
    if (!part.matches("g:focus-visible")) return;
    const inner = part.getBoundingClientRect();
    const outer = this.frame.getBoundingClientRect();
    const shift = (low, high) => Math.max(outer[low] - inner[low], Math.min(outer[high] - inner[high], 0));
    const [across, down] = [shift("left", "right"), shift("top", "bottom")];
    if (across || down) this.#pan(across, down);
  }
}
