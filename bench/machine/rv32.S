/* QEMU's "virt" board. */
    .option arch, +zicsr
    .equ UART, 0x10000000
    .equ FINISHER, 0x100000
    .equ MTIME, 0x200bff8
    .equ MTIMECMP, 0x2004000
    .equ SAMPLE_TICKS, 37 /* of 100 instructions */

    .section .start, "ax"
    .globl _start, machine_write, machine_clock, machine_exit, sampler_on, sampler_off
_start:
    .option push
    .option norelax
    la gp, __global_pointer$
    .option pop
    la sp, stack_top
    la t0, trap
    csrw mtvec, t0
    li t0, 1 << 13 /* enables the FPU, where there is one */
    csrs mstatus, t0
    li t0, 1 << 7 /* the timer's interrupt */
    csrw mie, t0
    j machine_run

machine_write:
    li t0, UART
    add a1, a0, a1
1:  beq a0, a1, 2f
    lbu t1, (a0)
    sb t1, (t0)
    addi a0, a0, 1
    j 1b
2:  ret

machine_clock:
    csrr a0, minstret
    ret

machine_exit:
    slli a0, a0, 16
    li t0, 0x3333
    or a0, a0, t0
    li t0, FINISHER
    sw a0, (t0)
1:  j 1b

/* sampler_on(counts): each timer interrupt adds one to counts[interrupted address - ram_start]. */
sampler_on:
    csrw mscratch, a0
    csrsi mstatus, 8
    ret

sampler_off:
    csrci mstatus, 8
    ret

    .balign 4
trap:
    sw t0, -4(sp)
    sw t1, -8(sp)
    csrr t0, mcause
    bltz t0, 1f
    li a0, 3 /* a fault */
    j machine_exit
1:  csrr t0, mepc
    la t1, _start
    sub t0, t0, t1
    slli t0, t0, 2
    csrr t1, mscratch
    add t0, t0, t1
    lw t1, (t0)
    addi t1, t1, 1
    sw t1, (t0)
    li t0, MTIME
    lw t1, (t0)
    addi t1, t1, SAMPLE_TICKS
    li t0, MTIMECMP
    sw t1, (t0)
    lw t1, -8(sp)
    lw t0, -4(sp)
    mret
