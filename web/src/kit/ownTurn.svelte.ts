/** The player's turn at the table that is on the screen, which every dialog shows so that none can hide it. */
export interface Turn {
  ticket: string;
  /** When its clock runs out, if it has one. */
  ends?: number;
}

export const own = $state<{ turn: Turn | null }>({ turn: null });
