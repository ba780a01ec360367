//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// spaces, indexed by a byte's low four bits, gives that byte back only for
// space, tab, line feed and carriage return.
DATA spaces<>+0(SB)/8, $0xffffffffffffff20
DATA spaces<>+8(SB)/8, $0xffff0dffff0a09ff
GLOBL spaces<>(SB), RODATA|NOPTR, $16

#define SPACES       Y15
#define ZEROS        Y14
#define NINES        Y13
#define ALL_ONES     Y12
#define TENS         Y11
#define HUNDREDS     Y10
#define TENTHOUSANDS Y9
#define LEAST        Y8 // by column, the least byte seen

#define BROADCAST(value, into) \
	MOVL         $value, AX \
	VMOVD        AX, X0     \
	VPBROADCASTD X0, into

// NOTE_ENDS records the chunk's mask of ends, or skips a chunk with none.
#define NOTE_ENDS \
	TESTL DX, DX  \
	JZ    next    \
	MOVQ  SI, R12 \
	MOVL  DX, R14

// NEXT_MASK takes the next window's eight bits from the mask of ends. It leaves
// them times 2^shift in "index", and in "count" how many are set.
#define NEXT_MASK(shift, index, count) \
	MOVBLZX DX, index    \
	SHRL    $8, DX       \
	POPCNTL index, count \
	SHLL    $shift, index

// COMBINE turns each four digits in "y" into their value. A lane holds units
// first, so subtracting 1 from its mask of white space, which "add" does, keeps
// exactly the bytes below the first gap.
#define COMBINE(add, y) \
	VPCMPGTB   y, ZEROS, Y2     \
	VPSUBUSB   ZEROS, y, y      \
	add        ALL_ONES, Y2, Y2 \
	VPAND      Y2, y, y         \
	VPMADDUBSW TENS, y, y       \
	VPMADDWD   HUNDREDS, y, y

// APPEND stores the BX values in the low half of Y0 and the CX in the high half.
// Each store writes four, and the next overwrites those that mean nothing.
#define APPEND \
	VMOVDQU      X0, (DI)           \
	VEXTRACTI128 $1, Y0, (DI)(BX*4) \
	ADDL         CX, BX             \
	LEAQ         (DI)(BX*4), DI

// TWO_SHORT_WINDOWS appends the numbers that end in the 16 bytes at "offset",
// if they have up to four digits: one to each 32-bit lane.
#define TWO_SHORT_WINDOWS(offset) \
	NEXT_MASK(4, AX, BX)                                  \
	NEXT_MASK(4, R13, CX)                                 \
	VMOVDQU     (offset-8)(SI), X0                        \
	VINSERTI128 $1, offset(SI), Y0, Y0                    \
	VMOVDQU     shuffleTables_short(R8)(AX*1), X1         \
	VINSERTI128 $1, shuffleTables_short(R8)(R13*1), Y1, Y1 \
	VPSHUFB     Y1, Y0, Y0                                \
	COMBINE(VPADDD, Y0)                                   \
	APPEND

// WINDOW leaves in each 64-bit lane of "y" the low and the high four digits of a
// number that ends in the eight bytes at "offset".
#define WINDOW(offset, y, count) \
	NEXT_MASK(5, AX, count)                           \
	VBROADCASTI128 (offset-8)(SI), y                  \
	VPSHUFB        shuffleTables_long(R8)(AX*1), y, y \
	COMBINE(VPADDQ, y)

// TWO_WINDOWS is TWO_SHORT_WINDOWS for up to eight digits.
#define TWO_WINDOWS(offset) \
	WINDOW(offset, Y0, BX)         \
	WINDOW(offset+8, Y1, CX)       \
	VPACKUSDW Y1, Y0, Y0           \
	VPMADDWD  TENTHOUSANDS, Y0, Y0 \
	VPERMQ    $0xd8, Y0, Y0        \
	APPEND

// func scanAVX2(buf []byte, out []int32, shuffles *shuffleTables) (n, length int, spacesOnly bool)
TEXT ·scanAVX2(SB), NOSPLIT, $0-73
	MOVQ buf_base+0(FP), SI
	MOVQ buf_len+8(FP), R9
	LEAQ -32(SI)(R9*1), R9   // the last place a chunk can start
	ADDQ $8, SI
	MOVQ out_base+24(FP), DI
	MOVQ out_len+32(FP), R10
	LEAQ -64(DI)(R10*4), R10 // the last place with room for a chunk's 16 numbers
	MOVQ shuffles+48(FP), R8
	XORL R11, R11            // the previous chunk's mask of digits
	MOVQ SI, R12             // the last chunk in which a number ended
	MOVL $1, R14             // and its mask of ends

	VBROADCASTI128 spaces<>(SB), SPACES
	VPCMPEQB       ALL_ONES, ALL_ONES, ALL_ONES
	VMOVDQU        ALL_ONES, LEAST
	BROADCAST(0x30303030, ZEROS)
	BROADCAST(0x09090909, NINES)
	BROADCAST(0x0a010a01, TENS)
	BROADCAST(0x00640001, HUNDREDS)
	BROADCAST(0x27100001, TENTHOUSANDS)

chunk:
	CMPQ SI, R9
	JHI  done
	CMPQ DI, R10
	JHI  done

	// Every byte must be a digit or white space.
	VMOVDQU   (SI), Y0
	VPSUBB    ZEROS, Y0, Y1
	VPMINUB   NINES, Y1, Y2
	VPCMPEQB  Y1, Y2, Y1
	VPSHUFB   Y0, SPACES, Y2
	VPCMPEQB  Y0, Y2, Y2
	VPOR      Y1, Y2, Y2
	VPMOVMSKB Y2, AX
	INCL      AX
	JNZ       done
	VPMINUB   Y0, LEAST, LEAST

	// A number ends at white space that follows a digit.
	VPMOVMSKB Y1, R13
	MOVQ      R13, DX
	SHLQ      $32, DX
	ORQ       R11, DX         // the digits of this chunk and the last
	MOVL      R13, R11
	LEAQ      (DX)(DX*1), AX
	ANDQ      DX, AX          // runs of 2
	SHRQ      $31, DX
	ANDNL     DX, R13, DX     // the ends
	LEAQ      (AX*4), BX
	ANDQ      BX, AX          // runs of 4
	LEAQ      (AX)(AX*1), BX
	ANDQ      BX, AX          // of 5
	JNZ       long
	NOTE_ENDS
	TWO_SHORT_WINDOWS(0)
	TWO_SHORT_WINDOWS(16)
	ADDQ      $32, SI
	JMP       chunk

long:
	MOVQ  AX, BX
	SHLQ  $4, BX
	TESTQ AX, BX // runs of 9
	JNZ   done
	NOTE_ENDS
	TWO_WINDOWS(0)
	TWO_WINDOWS(16)

next:
	ADDQ $32, SI
	JMP  chunk

done:
	SUBQ out_base+24(FP), DI
	SHRQ $2, DI
	MOVQ DI, n+56(FP)
	BSRL R14, AX
	SUBQ buf_base+0(FP), R12
	LEAQ -8(R12)(AX*1), R12
	MOVQ R12, length+64(FP)

	BROADCAST(0x20202020, Y0)
	VPSUBUSB LEAST, Y0, Y0 // not 0 where a byte was below a space
	VPTEST   Y0, Y0
	SETEQ    spacesOnly+72(FP)
	VZEROUPPER
	RET
