package install

import (
	"fmt"
	"regexp"

	"golang.org/x/sys/windows"
)

// On Windows a new file takes its folder's permissions, and a service runs as the system.

func inheritOwner(string) {}

func ownerName(string) string { return "" }

// grantToAll finds an entry that allows Everyone, Users, Authenticated Users or Interactive, or the lack of any list.
var grantToAll = regexp.MustCompile(`\(A;[^)]*;(WD|BU|AU|IU)\)|NO_ACCESS_CONTROL`)

func audienceOf(file string) audience {
	descriptor, err := windows.GetNamedSecurityInfo(file, windows.SE_FILE_OBJECT, windows.DACL_SECURITY_INFORMATION)
	if err == nil && grantToAll.MatchString(descriptor.String()) {
		return everyone
	}
	return ownerOnly
}

// makePrivate leaves a file to its owner, this user, the administrators and the system.
// This user is named because what an elevated program makes belongs to the administrators.
func makePrivate(file string) error {
	if audienceOf(file) == ownerOnly {
		return nil
	}
	me, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return err
	}
	sddl := "D:P(A;;FA;;;OW)(A;;FA;;;SY)(A;;FA;;;BA)(A;;FA;;;" + me.User.Sid.String() + ")"
	descriptor, err := windows.SecurityDescriptorFromString(sddl)
	if err != nil {
		return err
	}
	list, _, err := descriptor.DACL()
	if err == nil {
		const parts = windows.DACL_SECURITY_INFORMATION | windows.PROTECTED_DACL_SECURITY_INFORMATION
		err = windows.SetNamedSecurityInfo(file, windows.SE_FILE_OBJECT, parts, nil, nil, list, nil)
	}
	if err != nil {
		return fmt.Errorf("make %s private: %w", file, err)
	}
	return nil
}
