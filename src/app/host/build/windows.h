/* Stands in for each header of Visual Studio's, with what its old project templates use. */
#define _tmain main
#define _TCHAR char
#define __int64 long long
#define Sleep(milliseconds) ((void)0)
