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

declare const TeaVM: { wasmGC: { load(bytes: Uint8Array): Promise<{ exports: TeaVMExports }> } };

/** The engine has the first, and the Java compiler the second. */
interface TeaVMExports {
  main(words: string[]): void;
  compile(shelf: object, publicType: string, text: string, release: string): { binary: Int8Array; start: string; errors: string; gap: string };
}

/** JavaScript Promise Integration, where a browser has it. */
interface StackSwitching {
  Suspending?: new (call: () => Promise<number>) => () => number;
  promising?: (start: () => void) => () => Promise<void>;
}
