// The queues that LeetCode gives JavaScript as globals, with the methods of the datastructures-js packages.
"use strict";

/** @typedef {(a: any, b: any) => number} Compare */

class Deque {
  /** @type {Map<number, unknown>} */
  #elements = new Map();
  #first = 0;

  /** @param {unknown[]} [elements] */
  constructor(elements) {
    for (const element of elements ?? []) this.pushBack(element);
  }
  /** @param {unknown[]} elements */
  static fromArray(elements) { return new this(elements); }
  /** @param {unknown} element */
  pushBack(element) {
    this.#elements.set(this.#first + this.size(), element);
    return this;
  }
  /** @param {unknown} element */
  pushFront(element) {
    this.#elements.set(--this.#first, element);
    return this;
  }
  popFront() {
    const element = this.front();
    if (this.#elements.delete(this.#first)) this.#first++;
    return element;
  }
  popBack() {
    const element = this.back();
    this.#elements.delete(this.#first + this.size() - 1);
    return element;
  }
  front() { return this.#elements.get(this.#first) ?? null; }
  back() { return this.#elements.get(this.#first + this.size() - 1) ?? null; }
  size() { return this.#elements.size; }
  isEmpty() { return this.size() === 0; }
  clear() { this.#elements.clear(); }
  toArray() { return Array.from({ length: this.size() }, (_, i) => this.#elements.get(this.#first + i)); }
  clone() { return new (/** @type {typeof Deque} */ (this.constructor))(this.toArray()); }
}

class Queue extends Deque {
  /** @param {unknown} element */
  enqueue(element) { return this.pushBack(element); }
  /** @param {unknown} element */
  push(element) { return this.pushBack(element); }
  dequeue() { return this.popFront(); }
  pop() { return this.popFront(); }
}

/** A binary heap, with what compares lowest at the front. */
class PriorityQueue {
  /** @type {any[]} */
  #heap = [];
  #compare;

  /** @param {Compare | { compare: Compare }} order @param {unknown[]} [elements] */
  constructor(order, elements) {
    this.#compare = typeof order === "function" ? order : order.compare;
    for (const element of elements ?? []) this.#insert(element);
  }
  /** @param {unknown[]} elements @param {any} [order] */
  static fromArray(elements, order) {
    const queue = new this(order);
    for (const element of elements) queue.enqueue(element);
    return queue;
  }
  /** @param {unknown} element */
  #insert(element) {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#compare(heap[(at - 1) >> 1], element) > 0; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = element;
  }
  /** @param {unknown} element */
  enqueue(element) {
    this.#insert(element);
    return this;
  }
  dequeue() {
    const heap = this.#heap;
    const front = this.front();
    const last = heap.pop();
    if (heap.length === 0) return front;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    heap[at] = last;
    return front;
  }
  /** @param {unknown} element */
  push(element) { return this.enqueue(element); }
  pop() { return this.dequeue(); }
  front() { return this.#heap[0] ?? null; }
  back() { return this.isEmpty() ? null : this.#heap.reduce((a, b) => (this.#compare(b, a) > 0 ? b : a)); }
  size() { return this.#heap.length; }
  isEmpty() { return this.size() === 0; }
  clear() { this.#heap = []; }
  toArray() { return [...this.#heap].sort(this.#compare); }
  /** @param {(element: unknown) => boolean} test */
  contains(test) { return this.#heap.some(test); }
}

/**
 * Returns MinPriorityQueue for the sign 1, and MaxPriorityQueue for -1.
 * @param {number} sign
 * @param {boolean} isOld Up to version 4, a queue took a priority, and gave back { element, priority }.
 */
function byPriority(sign, isOld) {
  return class extends PriorityQueue {
    /** @type {((element: unknown, priority?: unknown) => unknown) | undefined} */
    #wrap;

    /** @param {any} [options] A function from an element to its priority, or { priority }, or { compare }. */
    constructor(options) {
      const priorityOf = typeof options === "function" ? options : options?.priority ?? ((/** @type {any} */ e) => e);
      const wraps = isOld && typeof options !== "function" && !options?.compare;
      const keyOf = wraps ? (/** @type {any} */ entry) => entry.priority : priorityOf;
      super(options?.compare ?? ((a, b) => sign * (Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)))));
      if (wraps) this.#wrap = (element, priority) => ({ priority: priority ?? priorityOf(element), element });
    }
    /** @param {unknown} element @param {unknown} [priority] */
    enqueue(element, priority) { return super.enqueue(this.#wrap ? this.#wrap(element, priority) : element); }
  };
}

/** @param {string} source Its words show which version it was written for. */
exports.globalsFor = (source) => {
  const isOld = /\.element\b|[{,]\s*element\b|\(\)\.priority\b/.test(source);
  return { Queue, Deque, PriorityQueue, MinPriorityQueue: byPriority(1, isOld), MaxPriorityQueue: byPriority(-1, isOld) };
};
