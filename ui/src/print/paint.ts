// A page's SVG has thousands of shapes. Shown as it is, it would be drawn afresh at every scroll,
// and a kit's pages all at once. So each is painted onto a canvas, in turn, as it comes into view.
import type { Attachment } from "svelte/attachments";

let queue = Promise.resolve();

async function draw(canvas: HTMLCanvasElement, svg: string): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await image.decode();
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Paints again if the canvas changes size. `pane` selects the element that scrolls it. */
export function paint(svg: string, pane: string): Attachment<HTMLCanvasElement> {
  return (canvas) => {
    let inView = false;
    let paintedWidth = 0;
    const update = () => {
      queue = queue
        .then(async () => {
          if (!inView || canvas.clientWidth === paintedWidth) return;
          paintedWidth = canvas.clientWidth;
          await draw(canvas, svg);
          await new Promise((rested) => setTimeout(rested, 16));
        })
        .catch(reportError);
    };
    const size = new ResizeObserver(update);
    const view = new IntersectionObserver(
      (changes) => {
        inView = changes.at(-1)?.isIntersecting ?? false;
        update();
      },
      { root: canvas.closest(pane), rootMargin: "50%" },
    );
    size.observe(canvas);
    view.observe(canvas);
    return () => {
      inView = false;
      size.disconnect();
      view.disconnect();
    };
  };
}
