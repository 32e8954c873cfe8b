// Copies a JavaScript program's grids and lines as it runs. Recorder.java gives the format, and instrument.cjs puts the
// calls into the program.

const MOST_BYTES = 24 << 20;
const MOST_STACKED = 12;
const DEEPEST_FIELD = 2;

/** @typedef {() => Record<string, unknown>} Variables reads those that are in scope */

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
function isSequence(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** @param {unknown} cell */
function isNumber(cell) {
  return typeof cell === "number" || typeof cell === "bigint" || (typeof cell === "string" && /^\d+$/.test(cell));
}

/**
 * @param {ArrayLike<unknown>} row
 * @param {number} most
 */
function cells(row, most) {
  let text = "";
  for (let i = 0; i < row.length && i < most; i++) text += `${isNumber(row[i]) ? row[i] : 0} `;
  return text;
}

class Recorder {
  /** @type {string[]} */
  records = [];
  /** @type {Map<string, string>} */
  last = new Map();
  /** The functions that are running. The top level has no name. */
  stack = [""];
  bytesLeft = MOST_BYTES;

  /**
   * @param {number} size the board's N
   * @param {number} events how many to record
   * @param {() => never} stop ends the program when the recording is full
   */
  constructor(size, events, stop) {
    this.size = size;
    this.eventsLeft = events;
    this.stop = stop;
  }

  /** The recording, once the program has ended or been stopped. */
  text() {
    return this.records.join("") + (this.eventsLeft > 0 ? "e\n" : "");
  }

  /**
   * @param {string} name
   * @param {Variables} variables
   */
  enter(name, variables) {
    this.stack.push(name);
    this.poll(variables);
    this.add(`c ${name}\n`);
  }

  /**
   * @param {number} line
   * @param {Variables} variables
   */
  line(line, variables) {
    this.poll(variables);
    this.add(`l ${line}\n`);
  }

  /**
   * @template T
   * @param {T} value
   * @param {Variables} variables
   */
  result(value, variables) {
    this.poll(variables);
    this.look("return", value, 0);
    return value;
  }

  leave() {
    this.stack.pop();
    this.add("r\n");
  }

  /** @param {string} event */
  add(event) {
    if (this.eventsLeft <= 0) this.stop();
    this.records.push(event);
    this.eventsLeft = this.bytesLeft > 0 ? this.eventsLeft - 1 : 0;
  }

  /** @param {Variables} variables */
  poll(variables) {
    try {
      const values = variables();
      for (const name in values) this.look(`${this.stack.at(-1)}:${name}`, values[name], 0);
    } catch {
      // A variable that is not initialised yet cannot be read, and will be seen at a later line.
    }
  }

  /**
   * @param {string} place
   * @param {unknown} value
   * @param {number} depth
   */
  look(place, value, depth) {
    if (typeof value !== "object" || value === null || value === globalThis) return;
    if (!isSequence(value)) {
      const fields = depth < DEEPEST_FIELD ? Object.entries(value).slice(0, MOST_STACKED) : [];
      for (const [name, field] of fields) if (/^\w+$/.test(name)) this.look(`${place}.${name}`, field, depth + 1);
      return;
    }
    const side = this.size + 2;
    if (isNumber(value[0])) {
      if (value.length >= this.size ** 2) this.keep(place, cells(value, side * side));
      return;
    }
    /** @type {unknown[]} */
    const items = Array.prototype.slice.call(value, 0, Math.max(side, MOST_STACKED));
    const rows = items.slice(0, side).filter(isSequence).filter((row) => typeof row[0] !== "object");
    if (value.length >= this.size && rows.length === Math.min(side, value.length)) {
      if (typeof rows[0][0] !== "boolean") this.keep(place, rows.map((row) => cells(row, side)).join("/"));
    } else if (value.length <= MOST_STACKED && depth < DEEPEST_FIELD) {
      // With a number in it, it is a board with its depth or its score. Otherwise it is a stack of boards.
      const isTuple = items.some(isNumber);
      items.forEach((item, index) => this.look(isTuple ? place : `${place}[${index}]`, item, depth + 1));
    }
  }

  /**
   * @param {string} place
   * @param {string} grid
   */
  keep(place, grid) {
    if (this.last.get(place) !== grid) {
      this.last.set(place, grid);
      this.bytesLeft -= grid.length;
      this.records.push(`g ${place} ${grid}\n`);
    }
  }
}

module.exports = { Recorder };
