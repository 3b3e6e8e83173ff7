/** A binary heap that gives the item of least weight first. */
export class Heap<T> {
  private readonly items: T[] = [];
  private readonly weights: bigint[] = [];

  get leastWeight(): bigint | undefined {
    return this.weights.at(0);
  }

  push(item: T, weight: bigint): void {
    let place = this.items.length;
    for (
      let above = (place - 1) >> 1;
      place > 0 && weight < this.weights[above];
      above = (place - 1) >> 1
    ) {
      this.put(place, this.items[above], this.weights[above]);
      place = above;
    }
    this.put(place, item, weight);
  }

  /** The heap must not be empty. */
  pop(): T {
    const { items, weights } = this;
    const first = items[0];
    const last = items.pop() as T;
    const weight = weights.pop() as bigint;
    let place = 0;
    for (let child = 1; child < items.length; child = 2 * place + 1) {
      if (child + 1 < items.length && weights[child + 1] < weights[child]) child++;
      if (weights[child] >= weight) break;
      this.put(place, items[child], weights[child]);
      place = child;
    }
    if (items.length > 0) this.put(place, last, weight);
    return first;
  }

  private put(place: number, item: T, weight: bigint): void {
    this.items[place] = item;
    this.weights[place] = weight;
  }
}
