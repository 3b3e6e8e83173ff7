/**
 * Loads timetable.ts on first use. It needs a time zone library, which most commands should not
 * wait for.
 */
export function timetable(): Promise<typeof import('./timetable.js')> {
  return import('./timetable.js');
}
