const STEP = 1.25;
const PAN = 60;
const DRAG_THRESHOLD = 4;
const PIXELS_A_POINT = 4 / 3;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** A window onto a picture that pans and zooms by pointer, wheel, pinch and keyboard. */
export class Canvas {
  /**
   * The user's own view, or null while the picture is fitted. It is the spot at the middle of the window, as
   * shares of the picture's width and height, and the zoom from fitted. So it suits a window of any size.
   */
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
    for (const name of picture ? ["width", "height"] : []) {
      picture.setAttribute(name, picture.viewBox.baseVal[name] * PIXELS_A_POINT);
    }
    this.frame.replaceChildren(picture);
    this.#place();
  }

  fit() {
    this.#set(null);
  }

  zoom(steps, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2) {
    const [left, top, scale] = this.#view();
    const factor = clamp(scale * STEP ** steps, this.#measure()[2] / 2, 8) / scale;
    this.#move([x - (x - left) * factor, y - (y - top) * factor, scale * factor]);
  }

  #pan(across, down) {
    const [left, top, scale] = this.#view();
    this.#move([left + across, top + down, scale]);
  }

  #move([left, top, scale]) {
    const [width, height, fitted] = this.#measure();
    const share = (offset, room, length) => clamp((room / 2 - offset) / (length * scale), 0, 1);
    this.#set([share(left, this.frame.clientWidth, width), share(top, this.frame.clientHeight, height), scale / fitted]);
  }

  #set(camera) {
    this.camera = camera;
    this.#place();
    this.onMove();
  }

  /** Return the picture's width and height, and the scale at which it fits. */
  #measure() {
    const picture = this.frame.firstElementChild;
    const [width, height] = picture ? [picture.width.baseVal.value, picture.height.baseVal.value] : [1, 1];
    return [width, height, Math.min(this.frame.clientWidth / width, this.frame.clientHeight / height, 1.1) || 1];
  }

  /** Return where the picture's corner is, and its scale. */
  #view() {
    const [width, height, fitted] = this.#measure();
    const [x, y, zoom] = this.camera ?? [0.5, 0.5, 1];
    const scale = clamp(fitted * zoom, fitted / 2, 8);
    const offset = (share, room, length) => room / 2 - clamp(share, 0, 1) * length * scale;
    return [offset(x, this.frame.clientWidth, width), offset(y, this.frame.clientHeight, height), scale];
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
    this.#zoomAt(clamp(-event.deltaY / 100, -1, 1), event);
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
