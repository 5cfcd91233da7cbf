/** @import { Size } from "../../model/board.js" */

/** @type {(size: Size, extension: string) => string} */
export const fileName = ({ height, width }, extension) => `ricochet-${height}x${width}.${extension}`;
