// Asks the browser not to evict what is stored. Safari otherwise deletes it after seven days without a visit.

let asked = false;

/** Call it whenever work has been stored. It asks once, and not before then, since Firefox prompts the user. */
export function keepStorage(): void {
  if (asked) return;
  asked = true;
  // A page that is not secure has no `storage`, and a sandboxed frame is refused.
  navigator.storage?.persist().catch(() => {});
}
