/** Why a grid or graph problem has its answer, as plain data that `view` draws in text or as a picture. */

/** What the number on each cell or node stands for. */
export type LayerMeaning =
  /** The fewest moves from a start. */
  | 'distance'
  /** The fewest walls entered on the way from the start. */
  | 'walls'
  /** The day, or the minute, on which the spreading reaches it. The starts have 0. */
  | 'day'
  /** The hour in which it melts. The first is 1. */
  | 'melts'
  /** The second at which the fish there is eaten. */
  | 'eaten'
  /** The number of its region or component, from 0. */
  | 'region'
  /** Which of two sides it is on: 0 or 1. */
  | 'side'
  /** Its place in a depth-first search, from 0. */
  | 'visit'
  /** The value that it has in the end. */
  | 'value';

/** A number for each cell or node. It is `UNREACHED`, which is -1, for those that have none. */
export interface Layer {
  readonly meaning: LayerMeaning;
  readonly values: Int32Array;
}

/** Cells or nodes that the answer turns on. */
export interface Marks {
  readonly meaning:
    | 'brokenWall'
    | 'newWall'
    /** Where a knight's jump lands. */
    | 'jump'
    /** The fish, in the order in which they are eaten. */
    | 'meal'
    /** Where the fire or the water starts. */
    | 'danger'
    /** What should have been reached and never is. */
    | 'leftOver'
    | 'farthest'
    /** The two ends of an edge that has one side at both ends. */
    | 'clash';
  readonly at: readonly number[];
}

/** Which of several searches of one input a diagram shows. */
export type Caption =
  | { readonly kind: 'redIsGreen' | 'danger' | 'depthFirst' | 'breadthFirst' }
  | { readonly kind: 'case' | 'waterLevel' | 'afterYears' | 'afterDays'; readonly number: number };

interface Findings {
  readonly caption?: Caption;
  readonly layer: Layer;
  readonly starts?: readonly number[];
  readonly goals?: readonly number[];
  /** From a start to a goal, both included. It is empty where a way was asked for and there is none. */
  readonly path?: readonly number[];
  readonly marks?: Marks;
}

/** The cell in row r and column c of floor f has the number `(f * rows + r) * columns + c`. */
export interface BoardDiagram extends Findings {
  readonly kind: 'board';
  readonly rows: number;
  readonly columns: number;
  readonly floors: number;
  /** 1 for a cell that the search has to go round: a wall, an empty box, the sea around islands. */
  readonly walls: Uint8Array;
}

/** The nodes are 1 to `nodes`. Place 0 of the layer belongs to no node. */
export interface GraphDiagram extends Findings {
  readonly kind: 'graph';
  readonly nodes: number;
  /** The node that the search reached each node from, or `UNREACHED`. This is the search's tree. */
  readonly parents: Int32Array;
  /** What to call each node in place of its number, where the nodes are words. */
  readonly names?: readonly string[];
}

export type Diagram = BoardDiagram | GraphDiagram;
