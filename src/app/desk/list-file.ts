import { LARGEST_LIST } from '../../exchange/limits';
import type { Table } from '../../exchange/table';
import { checkSize, decodeText, isZip } from './decoding';

export interface ListFile {
  readonly source: string | Table;
  readonly notes: readonly string[];
}

/** A question file or class list, known by what is in it rather than by its name. */
export async function openList(file: Blob): Promise<ListFile> {
  checkSize(file.size, LARGEST_LIST);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isZip(bytes)) {
    const { text, notes } = decodeText(bytes);
    return { source: text, notes };
  }
  const { tableOfWorkbook } = await import('./workbook');
  const { table, notes } = await tableOfWorkbook(bytes);
  return { source: table, notes };
}
