// The parts that the page uses of packages that bring no types for them.

declare module "*.css";

interface ImportMeta {
  glob<Export>(pattern: string, options: { eager: true; import?: string }): Record<string, Export>;
}

declare module "*?worker&inline" {
  const InlineWorker: new () => Worker;
  export default InlineWorker;
}

declare module "gifenc/dist/gifenc.esm.js" {
  export function GIFEncoder(options: { auto: boolean }): {
    writeHeader(): void;
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: {
        first: boolean;
        palette: number[][];
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
