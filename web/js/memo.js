// Work that a frame can take over from the one before.

/**
 * The same function, which runs again only when an argument is not the one that it had last.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} compute
 * @returns {(...values: Arguments) => Result}
 */
export function memoized(compute) {
  /** @type {{values: Arguments, result: Result} | undefined} */
  let last;
  return (...values) => {
    if (!last?.values.every((value, place) => value === values[place])) last = { values, result: compute(...values) };
    return last.result;
  };
}
