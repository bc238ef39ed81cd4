import type { CsvSeparator } from '../learning/class-report/csv';
import { tongue } from './tongue';

/** Here spreadsheets take semicolons and a decimal point, even where people write a comma. */
const SEMICOLON_AND_POINT = /^ar\b|-(CH|LI)\b/;

/**
 * The separator and decimal mark that the reader's spreadsheet expects. The device knows its region
 * best, unless the app has been put into some other language than the device's or English.
 */
export function spreadsheetForm(
  lang = tongue().lang,
  device = new Intl.NumberFormat().resolvedOptions().locale,
): [CsvSeparator, point: string] {
  const locale = ['en', device.slice(0, 2)].includes(lang.slice(0, 2)) ? device : lang;
  if (SEMICOLON_AND_POINT.test(locale)) return [';', '.'];
  const point = (1.5).toLocaleString(locale, { numberingSystem: 'latn' }).charAt(1);
  return [point === ',' ? ';' : ',', point];
}
