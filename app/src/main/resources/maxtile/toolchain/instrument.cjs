// Puts calls of the global $maxtile, a Recorder, into a copy of a JavaScript source. Every line keeps its number.

/** @typedef {import("acorn").AnyNode} Node */
/** @typedef {Extract<Node, {type: "FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression"}>} Callable */
/** @typedef {{mentioned: Set<string>, declared: Map<string, number>, recorded: boolean}} Scope a function's names */

/**
 * @param {Node} node
 * @returns {Node[]}
 */
function children(node) {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === "string");
}

/**
 * @param {Node} node
 * @returns {node is Callable}
 */
function isCallable(node) {
  return /^(Arrow)?Function(Declaration|Expression)$/.test(node.type);
}

/**
 * The names in a tree, less those of properties.
 * @param {Node} node
 * @returns {string[]}
 */
function names(node) {
  if (node.type === "Identifier") return [node.name];
  if (node.type === "ThisExpression") return ["this"];
  if (node.type === "Property" && !node.computed) return names(node.value);
  return (node.type === "MemberExpression" && !node.computed ? [node.object] : children(node)).flatMap(names);
}

/**
 * Notes where each variable of one function is first initialised.
 * @param {Node} node
 * @param {Map<string, number>} declared
 */
function noteDeclarations(node, declared) {
  if (node.type === "VariableDeclarator") {
    for (const name of names(node.id)) if (!declared.has(name)) declared.set(name, node.end);
  }
  for (const child of children(node)) if (!isCallable(child)) noteDeclarations(child, declared);
  return declared;
}

/**
 * @param {typeof import("acorn")} acorn
 * @param {string} source
 */
function instrument(acorn, source) {
  const program = acorn.parse(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowReturnOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
  });
  const variables = new Set(["this"]);
  /** @type {[number, string][]} */
  const insertions = [];

  /** @param {Node} node */
  function noteVariables(node) {
    const bound = node.type === "VariableDeclarator" ? [node.id] : isCallable(node) ? node.params : [];
    for (const name of bound.flatMap(names)) variables.add(name);
    children(node).forEach(noteVariables);
  }

  /**
   * An expression that reads the variables. One that is out of scope has no type, and so is not read.
   * @param {Scope} scope
   * @param {number} at
   */
  function reader(scope, at) {
    const ready = [...scope.mentioned].filter((name) => variables.has(name) && (scope.declared.get(name) ?? 0) <= at);
    return `()=>({${ready.map((name) => `"${name}":typeof ${name}=="object"&&${name}`)}})`;
  }

  /** @type {(scope: Scope, line: number | undefined, at: number) => string} */
  const hook = (scope, line, at) => `;$maxtile.line(${line},${reader(scope, at)});`;

  /**
   * @param {Callable} node
   * @param {string} name
   */
  function visitFunction(node, name) {
    // A function that pauses would leave the recorder's stack out of step, so its lines count as its caller's.
    const recorded = !node.generator && !node.async;
    const scope = { mentioned: new Set(names(node)), declared: noteDeclarations(node.body, new Map()), recorded };
    const { body } = node;
    const enter = `$maxtile.enter(${JSON.stringify(`${name}@${node.start}`)},${reader(scope, body.start)});try{`;
    const leave = "}finally{$maxtile.leave()}";
    if (!recorded) {
      visit(body, scope, "");
    } else if (body.type === "BlockStatement") {
      insertions.push([body.start + 1, enter]);
      visit(body, scope, "");
      insertions.push([body.end - 1, `;$maxtile.result(0,${reader(scope, body.end)})${leave}`]);
    } else {
      insertions.push([body.start, `{${enter}${hook(scope, body.loc?.start.line, body.start)}return $maxtile.result(`]);
      visit(body, scope, "");
      insertions.push([body.end, `,${reader(scope, body.end)})${leave}}`]);
    }
  }

  /**
   * @param {Node} node
   * @param {Scope} scope
   */
  function visitStatement(node, scope) {
    const passive = ["FunctionDeclaration", "ImportDeclaration", "BlockStatement"].includes(node.type) || "directive" in node;
    if (!passive) insertions.push([node.start, hook(scope, node.loc?.start.line, node.start)]);
    visit(node, scope, "");
  }

  /**
   * A loop's head is told at both ends of each pass, so that the pass's own variables are seen as it leaves them.
   * @param {Node} body
   * @param {Scope} scope
   * @param {number} [head]
   */
  function visitBody(body, scope, head) {
    insertions.push([body.start, `{${head ? hook(scope, head, body.start) : ""}`]);
    visitStatement(body, scope);
    if (head && body.type === "BlockStatement") insertions.push([body.end - 1, hook(scope, head, body.end)]);
    insertions.push([body.end, `${head && body.type !== "BlockStatement" ? hook(scope, head, body.end) : ""}}`]);
  }

  /**
   * @param {Node} node
   * @param {Scope} scope
   * @param {string} name what the node is being assigned to
   */
  function visit(node, scope, name) {
    if (isCallable(node)) return visitFunction(node, node.id?.name ?? (name || "<function>"));
    if (node.type === "ReturnStatement" && node.argument && scope.recorded) {
      insertions.push([node.argument.start, " $maxtile.result(("]);
      visit(node.argument, scope, "");
      insertions.push([node.argument.end, `),${reader(scope, node.end)})`]);
      return;
    }
    const target = node.type === "VariableDeclarator" ? node.id : "key" in node ? node.key : null;
    for (const child of children(node)) {
      if (node.type === "Program" || node.type === "BlockStatement") visitStatement(child, scope);
      else if (node.type === "SwitchCase" && child !== node.test) visitStatement(child, scope);
      else if (node.type === "IfStatement" && child !== node.test) visitBody(child, scope);
      else if (/^(For|While|DoWhile)/.test(node.type) && "body" in node && child === node.body) {
        visitBody(child, scope, node.loc?.start.line);
      } else visit(child, scope, target?.type === "Identifier" ? target.name : "");
    }
  }

  noteVariables(program);
  const mentioned = new Set(names(program).filter((name) => name !== "this"));
  visit(program, { mentioned, declared: noteDeclarations(program, new Map()), recorded: false }, "");
  // The sort is stable, so what was inserted at one place stays in the order of the walk.
  insertions.sort((one, other) => one[0] - other[0]);
  const pieces = insertions.map(([at, text], i) => source.slice(insertions[i - 1]?.[0] ?? 0, at) + text);
  return pieces.join("") + source.slice(insertions.at(-1)?.[0] ?? 0);
}

module.exports = { instrument };
