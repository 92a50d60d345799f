// Taking a picture from this device into a pack.

import * as api from "../net/api";

// A card's whole face is 1,040 pixels tall at 300 dpi.
const LONGEST_SIDE = 1200;
const SMALL_BYTES = 400 * 1024;
const QUALITY = 0.88;

/** Its name for a cell, and its content for the pack's `pictures`. It rejects with what is wrong with it. */
export async function upload(file: File) {
  return api.checkPicture(await shrunk(file).catch(() => file));
}

/** A pack has room for only a few photographs as a camera saves them. Drawing one also turns it upright. */
async function shrunk(file: File) {
  if (!/^image\/(png|jpeg)$/.test(file.type)) return file;
  const picture = await createImageBitmap(file);
  try {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
    if (scale === 1 && file.size <= SMALL_BYTES) return file;
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(picture.width * scale));
    canvas.height = Math.max(1, Math.round(picture.height * scale));
    const pen = canvas.getContext("2d")!;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const small = await new Promise<Blob | null>((done) => canvas.toBlob(done, file.type, QUALITY));
    return small && (scale < 1 || small.size < file.size) ? new File([small], file.name) : file;
  } finally {
    picture.close();
  }
}
