/* What the core asks of the compiler. */
#ifndef SWARM_COMPILER_H
#define SWARM_COMPILER_H

/* Hot loops are specialised by inlining, and kept apart so that their callers do not crowd their registers. */
#if defined(__GNUC__)
#define SWARM_INLINE static inline __attribute__((always_inline))
#define SWARM_OUT_OF_LINE __attribute__((noinline))
#define SWARM_RARELY(condition) __builtin_expect(!!(condition), 0)
#define SWARM_ALIASED __attribute__((may_alias))
/* The value is kept in a register, not worked out again in a loop. Use it only where the benchmark shows a gain. */
#define SWARM_SETTLE(value) __asm__("" : "+r"(value))
#define SWARM_UNROLLED _Pragma("GCC unroll 4")
#else
#define SWARM_INLINE static inline
#define SWARM_OUT_OF_LINE
#define SWARM_RARELY(condition) (condition)
#define SWARM_ALIASED
#define SWARM_SETTLE(value) (void)(value)
#define SWARM_UNROLLED
#endif

/* Our own mistakes, never bad input. The tests switch these on. */
#if defined(SWARM_ASSERTS)
#define SWARM_ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define SWARM_ASSERT(condition) ((void)0)
#endif

/* Arduino builds for size and takes no flags; and GCC's early scheduling spills more registers than it saves stalls. */
#if defined(__GNUC__) && !defined(__clang__) && (defined(__XTENSA__) || defined(__riscv))
#define SWARM_FOR_SPEED __attribute__((optimize("O2", "no-schedule-insns")))
#else
#define SWARM_FOR_SPEED
#endif

/* With SWARM_IRAM defined, hot loops run from RAM and take no room in the flash cache. Each has a section of its own,
 * so that the linker can still drop it. */
#if defined(SWARM_IRAM) || defined(CONFIG_SWARMFACE_IRAM)
#define SWARM_SECTION_NAMED(number) __attribute__((section(".iram1.swarm" #number)))
#define SWARM_SECTION(number) SWARM_SECTION_NAMED(number)
#define SWARM_HOT SWARM_FOR_SPEED SWARM_SECTION(__COUNTER__)
#else
#define SWARM_HOT SWARM_FOR_SPEED
#endif

#define SWARM_APART static SWARM_OUT_OF_LINE
#define SWARM_LOOP SWARM_APART SWARM_HOT

#endif
