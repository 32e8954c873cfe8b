declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.c" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

/** The large files that a runner needs. bundle.js fills this in. */
declare const DOWNLOADS: Record<string, { name: string; path: string; bytes: number }[] | undefined>;

/** The name of the command's archive, without its extension. bundle.js fills this in. */
declare const ARCHIVE: string;

declare const TeaVM: { wasmGC: { load(bytes: Uint8Array): Promise<{ exports: { main(words: string[]): void } }> } };
