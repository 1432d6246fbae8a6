# Who is online, hall chat and invitations
