// JSON documents, read and changed by dotted path. Changes make a copy, so an old draft stays valid.

/**
 * @param {any} document
 * @param {string} path
 */
export function valueAt(document, path) {
  return path
    .split(".")
    .reduce((part, key) => (isContainer(part) && Object.hasOwn(part, key) ? part[key] : undefined), document);
}

/**
 * A copy of `document` with `value` at `path`. Undefined removes a key; a list is padded with nulls.
 * @param {any} document
 * @param {string} path
 * @param {any} value
 * @returns {any}
 */
export function withValue(document, path, value) {
  const [key, ...rest] = path.split(".");
  const inner = rest.length ? withValue(valueAt(document, key), rest.join("."), value) : value;
  if (/^\d{1,4}$/.test(key) && (Array.isArray(document) || !isContainer(document))) {
    const list = Array.isArray(document) ? [...document] : document === undefined ? [] : [document];
    list[Number(key)] = inner;
    return Array.from(list, (item) => item ?? null);
  }
  const { [key]: _, ...others } = isContainer(document) && !Array.isArray(document) ? document : {};
  return inner === undefined
    ? others
    : { ...(isContainer(document) && !Array.isArray(document) ? document : {}), [key]: inner };
}

/**
 * Whether two JSON values are equal, whatever the order of their keys.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function same(one, other) {
  if (!isContainer(one) || !isContainer(other)) return one === other;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => same(one[key], other[key]));
}

function isContainer(/** @type {any} */ value) {
  return typeof value === "object" && value !== null;
}
