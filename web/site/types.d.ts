declare module "*.py" {
  const text: string;
  export default text;
}

/** Each of Pyodide's files, and its bytes. bundle.js fills this in. */
declare const PYODIDE_SIZES: Record<string, number>;

declare const TeaVM: { wasmGC: { load(path: string): Promise<{ exports: { main(words: string[]): void } }> } };
