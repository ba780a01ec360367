//go:build !purego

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

#define BROADCAST(value, into) \
	MOVL         $value, AX \
	VMOVD        AX, X0     \
	VPBROADCASTD X0, into

// WINDOW leaves in each 64-bit lane of "into" the low and the high four digits
// of a number that ends in the eight bytes at "offset", and in "count" how many
// do. A lane holds units first, so subtracting 1 from its mask of white space
// keeps exactly the bytes below the first gap.
#define WINDOW(offset, into, count) \
	MOVBLZX        DX, AX               \
	SHRL           $8, DX               \
	POPCNTL        AX, count            \
	SHLL           $5, AX               \
	VBROADCASTI128 (offset-8)(SI), into \
	VPSHUFB        (R8)(AX*1), into, into \
	VPCMPGTB       into, ZEROS, Y2      \
	VPSUBUSB       ZEROS, into, into    \
	VPADDQ         ALL_ONES, Y2, Y2     \
	VPAND          Y2, into, into       \
	VPMADDUBSW     TENS, into, into     \
	VPMADDWD       HUNDREDS, into, into

// TWO_WINDOWS appends the numbers that end in the 16 bytes at "offset". Each
// store writes four values, and the next overwrites those that mean nothing.
#define TWO_WINDOWS(offset) \
	WINDOW(offset, Y0, BX)              \
	WINDOW(offset+8, Y1, CX)            \
	VPACKUSDW    Y1, Y0, Y0             \
	VPMADDWD     TENTHOUSANDS, Y0, Y0   \
	VPERMQ       $0xd8, Y0, Y0          \
	VMOVDQU      X0, (DI)               \
	VEXTRACTI128 $1, Y0, (DI)(BX*4)     \
	ADDL         CX, BX                 \
	LEAQ         (DI)(BX*4), DI

// func scanAVX2(buf []byte, out []int32, shuffles *[256]shuffle) (n, length int)
TEXT ·scanAVX2(SB), NOSPLIT, $0-72
	MOVQ buf_base+0(FP), SI
	MOVQ buf_len+8(FP), R9
	LEAQ -32(SI)(R9*1), R9   // the last place a chunk can start
	ADDQ $8, SI
	MOVQ out_base+24(FP), DI
	MOVQ out_len+32(FP), R10
	LEAQ -64(DI)(R10*4), R10 // the last place with room for a chunk's 16 numbers
	MOVQ shuffles+48(FP), R8
	XORL R11, R11            // the previous chunk's mask of digits
	MOVQ SI, R12             // the end of the last number

	VBROADCASTI128 spaces<>(SB), SPACES
	VPCMPEQB       ALL_ONES, ALL_ONES, ALL_ONES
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

	// No nine digits may stand in a row, here or across from the last chunk.
	VPMOVMSKB Y1, R13
	MOVQ      R13, DX
	SHLQ      $32, DX
	ORQ       R11, DX
	LEAQ      (DX)(DX*1), AX
	ANDQ      DX, AX          // runs of 2
	LEAQ      (AX*4), BX
	ANDQ      BX, AX          // of 4
	MOVQ      AX, BX
	SHLQ      $4, BX
	ANDQ      BX, AX          // of 8
	LEAQ      (AX)(AX*1), BX
	TESTQ     BX, AX          // of 9
	JNZ       done

	// A number ends at white space that follows a digit.
	MOVL R13, R11
	SHRQ $31, DX
	NOTL R13
	ANDL R13, DX
	JZ   next
	BSRL DX, AX
	LEAQ (SI)(AX*1), R12

	TWO_WINDOWS(0)
	TWO_WINDOWS(16)

next:
	ADDQ $32, SI
	JMP  chunk

done:
	SUBQ out_base+24(FP), DI
	SHRQ $2, DI
	MOVQ DI, n+56(FP)
	SUBQ buf_base+0(FP), R12
	SUBQ $8, R12
	MOVQ R12, length+64(FP)
	VZEROUPPER
	RET
