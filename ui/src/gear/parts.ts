import type { Grade, Part, RowView, TableView } from "../lib/bindings";

export const PARTS: Part[] = ["base", "ammunition", "modifier"];
const TABLES: Record<Part, string> = { base: "bases", ammunition: "ammunition", modifier: "modifiers" };

export function rowsOf(tables: TableView[] | undefined, table: string): RowView[] {
  return tables?.find(({ name }) => name === table)?.rows ?? [];
}

export function partRows(tables: TableView[] | undefined, grade: Grade, part: Part): RowView[] {
  return rowsOf(tables, `${grade}-${TABLES[part]}`);
}
