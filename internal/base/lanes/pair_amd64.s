//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "loop_amd64.h"

// PAIR begins the loop of one pairing, with its lanes in Y0 and Y1.
#define PAIR(label) \
label:                   \
	VMOVDQU (SI)(AX*8), Y0 \
	VMOVDQU (DX)(AX*8), Y1

#define GO_TO(pairing, label) \
	CMPQ BX, $pairing \
	JEQ  label

// The routines that make a word go from the last group to the first. CX counts down, and BX is the word.

#define BEGIN_WORD \
	MOVQ in+0(FP), SI \
	MOVQ n+8(FP), CX  \
	XORL BX, BX

// TAKE_SIGNS_AND_LOOP shifts the signs of Y0 into the word, and goes on after the last group.
#define TAKE_SIGNS_AND_LOOP \
	VMOVMSKPD Y0, AX \
	SHLQ      $4, BX \
	ORQ       AX, BX \
	SUBQ      $4, CX \
	JGT       loop   \
	VZEROUPPER

// func pairAVX2(out, in *int64, n int, other *int64, pairing Pairing)
TEXT ·pairAVX2(SB), NOSPLIT, $0-40
	BEGIN
	MOVQ     other+24(FP), DX
	MOVQ     pairing+32(FP), BX
	VPCMPEQQ Y3, Y3, Y3
	VPSRLQ   $63, Y3, Y3        // 1 in each lane
	GO_TO(const_Greatest, greatest)
	GO_TO(const_NarrowProduct, product)
	GO_TO(const_BitAnd, and)
	GO_TO(const_BitOr, or)
	GO_TO(const_BitXor, xor)
	GO_TO(const_IsLess, less)
	GO_TO(const_IsAtLeast, atLeast)
	GO_TO(const_IsEqual, equal)
	GO_TO(const_Differs, differs)

	PAIR(least)
	VPCMPGTQ  Y1, Y0, Y2
	VPBLENDVB Y2, Y1, Y0, Y0
	STORE_AND_GO_TO(least)

	PAIR(greatest)
	VPCMPGTQ  Y0, Y1, Y2
	VPBLENDVB Y2, Y1, Y0, Y0
	STORE_AND_GO_TO(greatest)

	PAIR(product)
	VPMULDQ Y1, Y0, Y0
	STORE_AND_GO_TO(product)

	PAIR(and)
	VPAND Y1, Y0, Y0
	STORE_AND_GO_TO(and)

	PAIR(or)
	VPOR Y1, Y0, Y0
	STORE_AND_GO_TO(or)

	PAIR(xor)
	VPXOR Y1, Y0, Y0
	STORE_AND_GO_TO(xor)

	PAIR(less)
	VPCMPGTQ Y0, Y1, Y0
	VPAND    Y3, Y0, Y0
	STORE_AND_GO_TO(less)

	PAIR(atLeast)
	VPCMPGTQ Y0, Y1, Y0
	VPANDN   Y3, Y0, Y0
	STORE_AND_GO_TO(atLeast)

	PAIR(equal)
	VPCMPEQQ Y0, Y1, Y0
	VPAND    Y3, Y0, Y0
	STORE_AND_GO_TO(equal)

	PAIR(differs)
	VPCMPEQQ Y0, Y1, Y0
	VPANDN   Y3, Y0, Y0
	STORE_AND_GO_TO(differs)

// func chooseAVX2(out, in *int64, n int, then, otherwise *int64)
TEXT ·chooseAVX2(SB), NOSPLIT, $0-40
	BEGIN
	MOVQ  then+24(FP), DX
	MOVQ  otherwise+32(FP), BX
	VPXOR Y3, Y3, Y3

loop:
	VPCMPEQQ  (SI)(AX*8), Y3, Y2
	VMOVDQU   (DX)(AX*8), Y0
	VPBLENDVB Y2, (BX)(AX*8), Y0, Y0
	STORE_AND_LOOP

// func chooseByWordAVX2(out, in *int64, n int, otherwise *int64, word uint64, shifts *[group]int64)
TEXT ·chooseByWordAVX2(SB), NOSPLIT, $0-48
	BEGIN
	MOVQ         otherwise+24(FP), DX
	VPBROADCASTQ word+32(FP), Y3
	MOVQ         shifts+40(FP), BX
	VMOVDQU      (BX), Y4

loop:
	VPSLLVQ   Y4, Y3, Y2
	VPSRLQ    $4, Y3, Y3
	VMOVDQU   (DX)(AX*8), Y0
	VBLENDVPD Y2, (SI)(AX*8), Y0, Y0
	STORE_AND_LOOP

// func outsideAVX2(in *int64, n int, lo, width int64) (word uint64)
TEXT ·outsideAVX2(SB), NOSPLIT, $0-40
	BEGIN_WORD
	VPBROADCASTQ lo+16(FP), Y1
	VPBROADCASTQ width+24(FP), Y2

loop:
	VMOVDQU  -32(SI)(CX*8), Y0
	VPSUBQ   Y1, Y0, Y0
	VPCMPGTQ Y2, Y0, Y0
	TAKE_SIGNS_AND_LOOP
	MOVQ     BX, word+32(FP)
	RET

// func wordEqualAVX2(in *int64, n int, other *int64) (word uint64)
TEXT ·wordEqualAVX2(SB), NOSPLIT, $0-32
	BEGIN_WORD
	MOVQ other+16(FP), DX

loop:
	VMOVDQU  -32(SI)(CX*8), Y0
	VPCMPEQQ -32(DX)(CX*8), Y0, Y0
	TAKE_SIGNS_AND_LOOP
	MOVQ     BX, word+24(FP)
	RET

// func wordGreaterAVX2(in *int64, n int, other *int64) (word uint64)
TEXT ·wordGreaterAVX2(SB), NOSPLIT, $0-32
	BEGIN_WORD
	MOVQ other+16(FP), DX

loop:
	VMOVDQU  -32(SI)(CX*8), Y0
	VPCMPGTQ -32(DX)(CX*8), Y0, Y0
	TAKE_SIGNS_AND_LOOP
	MOVQ     BX, word+24(FP)
	RET
