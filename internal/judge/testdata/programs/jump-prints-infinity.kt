// 11060 WA on 2/0 0: prints its infinity.
// says: when there is no route
fun main() {
    val n = readLine()!!.toInt()
    val reach = readLine()!!.split(" ").map { it.toInt() }
    val jumps = IntArray(n) { if (it == 0) 0 else 1000000 }
    for (x in 0 until n) {
        for (y in x + 1..minOf(x + reach[x], n - 1)) jumps[y] = minOf(jumps[y], jumps[x] + 1)
    }
    println(jumps[n - 1])
}
