package api_test

// The operations that several stories share.
const (
	whoAmI     = `{ viewer { id name } }`
	setUp      = `mutation($in: SetUpInput!) { setUp(input: $in) { id } }`
	signIn     = `mutation($email: String!, $password: String!) { signIn(email: $email, password: $password) { id } }`
	signOut    = `mutation { signOut }`
	invite     = `mutation($in: InvitePersonInput!) { invitePerson(input: $in) { url token } }`
	accept     = `mutation($token: String!, $password: String!) { acceptInvitation(token: $token, password: $password) { id name } }`
	resetLink  = `mutation($id: ID!) { createResetLink(accountId: $id) { url token } }`
	reset      = `mutation($token: String!, $password: String!) { resetPassword(token: $token, password: $password) { id } }`
	newToken   = `mutation { createApiToken(name: "Script") { id secret } }`
	speakDE    = `mutation { updateProfile(language: DE) { id } }`
	place      = `mutation($brand: ID!, $id: ID!, $role: ID!) { updatePerson(brandId: $brand, accountId: $id, roleId: $role) { role { name } } }`
	remove     = `mutation($brand: ID!, $id: ID!) { removePerson(brandId: $brand, accountId: $id) }`
	saveRole   = `mutation($in: RoleInput!) { saveRole(input: $in) { id rights } }`
	removeRole = `mutation($id: ID!) { removeRole(id: $id) }`
	saveTeam   = `mutation($brand: ID!, $name: String!) { saveTeam(brandId: $brand, name: $name) { id } }`

	hire         = `mutation($in: HireMemberInput!) { hireMember(input: $in) { id } }`
	updateMember = `mutation($id: ID!, $in: UpdateMemberInput!) { updateMember(id: $id, input: $in) { id } }`

	readTask   = `query($id: ID!) { task(id: $id) { title } }`
	createTask = `mutation($in: CreateTaskInput!) { createTask(input: $in) { id } }`
	updateTask = `mutation($id: ID!, $in: UpdateTaskInput!) { updateTask(id: $id, input: $in) { id } }`
	comment    = `mutation($id: ID!, $body: String!) { addComment(taskId: $id, body: $body) { id mentions { name } } }`
	watch      = `mutation($id: ID!, $who: ID!, $on: Boolean!) { setWatching(taskId: $id, accountId: $who, watching: $on) { id } }`
	attach     = `mutation($id: ID!, $files: [ID!]!) { attachFiles(taskId: $id, attachmentIds: $files) { attachments { id name url size unreadable } } }`

	followCard    = `subscription($id: ID!) { taskCard(taskId: $id) { state reasonCode canStop lastStep { tool } } }`
	followChanges = `subscription($brand: ID!) { changes(brandId: $brand) }`
)
