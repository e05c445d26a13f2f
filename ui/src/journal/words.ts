export function clockTime(time: string): string {
  return new Date(time).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
}

/** The app drops blanks and repeats. */
export function names(typed: string): string[] {
  return typed.split(/[,;]/);
}
