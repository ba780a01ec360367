// In each routine n is a positive multiple of 4, and AX counts up to it.

#define BEGIN \
	MOVQ out+0(FP), DI \
	MOVQ in+8(FP), SI  \
	MOVQ n+16(FP), CX  \
	XORL AX, AX

// STORE_AND_GO_TO writes Y0, and returns after the last group.
#define STORE_AND_GO_TO(label) \
	VMOVDQU Y0, (DI)(AX*8) \
	ADDQ    $4, AX         \
	CMPQ    AX, CX         \
	JLT     label          \
	VZEROUPPER             \
	RET

#define STORE_AND_LOOP STORE_AND_GO_TO(loop)
